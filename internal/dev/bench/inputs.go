package main

import (
	"archive/tar"
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/klauspost/compress/gzip"

	"github.com/nodesleuth/nodesleuth/internal/atomicfile"
)

const mebibyte = 1 << 20

// A story is what happens on a node after it boots.
type story func(*node)

// churn is pods coming and going until the logs have the size, and then a fault.
func churn(size int64) story {
	return func(n *node) {
		for n.written < size {
			p := n.newPod()
			p.arrive()
			p.start(0)
			p.nearMisses()
			n.poolCheck()
			n.syslog("agent", "level=info msg=\""+n.sentence()+"\" id="+n.hex(16))
			p.leave()
			p.afterRemoval()
		}
		n.exhaustSubnet()
	}
}

func crashLoop(size int64) story {
	return func(n *node) {
		pods := make([]*pod, 30)
		for i := range pods {
			pods[i] = n.newPod()
			pods[i].arrive()
		}
		for attempt := 0; n.written < size; attempt++ {
			for _, p := range pods {
				p.crash(attempt)
			}
		}
	}
}

func repeated(times int, step story) story {
	return func(n *node) {
		for range times {
			step(n)
		}
		n.exhaustSubnet()
	}
}

// made returns the path of an input, which it writes unless an earlier run did.
func (b *bench) made(name string, write func(io.Writer) error) (string, error) {
	path := filepath.Join(b.dir, fmt.Sprintf("seed%d-%s", b.seed, name))
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}
	if err := os.MkdirAll(b.dir, 0o755); err != nil {
		return path, err
	}
	return path, atomicfile.Write(path, write)
}

// bundle returns a tarball in the EKS collector's layout, of the node with this number.
func (b *bench) bundle(name string, number int, tell story) (string, error) {
	return b.made(name+".tar.gz", func(out io.Writer) error {
		staging, err := os.MkdirTemp(b.dir, "staging")
		if err != nil {
			return err
		}
		defer os.RemoveAll(staging)
		n := &node{
			random: rand.New(rand.NewPCG(b.seed, uint64(number))), now: time.Date(2025, time.March, 4, 6, 0, 0, 0, time.UTC),
			name: fmt.Sprintf("ip-10-2-%d-%d.ec2.internal", 16+number/200, 10+number%200),
		}
		if err := n.stage(staging, tell); err != nil {
			return err
		}
		return pack(out, staging, n.now)
	})
}

func (n *node) stage(dir string, tell story) error {
	var errs []error
	var flushes []func() error
	create := func(name string) *bufio.Writer {
		path := filepath.Join(dir, name)
		errs = append(errs, os.MkdirAll(filepath.Dir(path), 0o700))
		file, err := os.Create(path)
		w := bufio.NewWriterSize(file, mebibyte)
		errs, flushes = append(errs, err), append(flushes, w.Flush, file.Close)
		return w
	}
	n.write(create("kernel/uname.txt"), "Linux ", n.name, " 6.1.112-124.190.amzn2023.x86_64 #1 SMP PREEMPT_DYNAMIC x86_64 x86_64 x86_64 GNU/Linux")
	n.write(create("system/instance-id.txt"), "i-0", n.hex(16))
	n.write(create("system/script-params.txt"), "ignore_introspection: false")
	n.kubelet, n.containerd = create("kubelet/kubelet.log"), create("containerd/containerd-log.txt")
	n.messages, n.ipamd = create("var_log/messages"), create("var_log/aws-routed-eni/ipamd.log")
	n.boot()
	tell(n)
	for _, flush := range flushes {
		errs = append(errs, flush())
	}
	return errors.Join(errs...)
}

func pack(out io.Writer, dir string, collected time.Time) error {
	const gzipDefault = 6
	zipped, err := gzip.NewWriterLevel(out, gzipDefault)
	if err != nil {
		return err
	}
	archive, files := tar.NewWriter(zipped), os.DirFS(dir)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		file, err := files.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := archive.WriteHeader(&tar.Header{Name: "./" + name, Mode: 0o644, Size: info.Size(), ModTime: collected}); err != nil {
			return err
		}
		_, err = io.Copy(archive, file)
		return err
	})
	return errors.Join(err, archive.Close(), zipped.Close())
}

// paste returns twenty lines of a ticket.
func (b *bench) paste() (string, error) {
	return b.made("paste.txt", func(out io.Writer) error {
		w, nowhere := bufio.NewWriter(out), bufio.NewWriter(io.Discard)
		n := &node{
			random: rand.New(rand.NewPCG(b.seed, 0)), now: time.Date(2025, time.March, 4, 6, 0, 0, 0, time.UTC), name: "ip-10-2-16-10.ec2.internal",
			kubelet: nowhere, containerd: nowhere, messages: nowhere, ipamd: w,
		}
		n.exhaustSubnet()
		return w.Flush()
	})
}
