apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cart-6d9f7c8b5d
    namespace: shop
    resourceVersion: "11"
  spec:
    replicas: 2
    template:
      spec:
        containers:
        - image: cart:1
          name: cart
  status:
    conditions:
    - message: 'pods "cart-6d9f7c8b5d-" is forbidden: error looking up service account
        shop/cart: serviceaccount "cart" not found'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  data:
    CART_ADDR: cart:7070
    DB_URL: |
      postgres://db:5432/shop
    nginx.conf: |-
      server {
        listen 80;

        root /srv;
      }
    quoted: "one two
      three four
      five six
      seven"
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
    resourceVersion: "12"
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    name: csi-1
    resourceVersion: "13"
  spec:
    source:
      persistentVolumeName: pv-1
  status:
    attachError:
      message: 'rpc error: code = DeadlineExceeded desc = context deadline exceeded'
    attached: false
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: cart
    namespace: shop
    resourceVersion: "14"
  spec:
    selector:
      matchLabels:
        app: cart
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-6d9f7c8b5d-x7z2k
    namespace: shop
    resourceVersion: "15"
  spec:
    containers:
    - image: cart:1
      name: cart
kind: List
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.cert-manager.io
  resourceVersion: "16"
spec:
  group: cert-manager.io
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: web
  namespace: shop
  resourceVersion: "17"
spec:
  dnsNames:
  - shop.example.com
status:
  conditions:
  - lastTransitionTime: "2025-03-04T10:00:00Z"
    message: Issuing certificate as Secret does not exist
    reason: DoesNotExist
    status: "False"
    type: Ready
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: written-by-hand
spec:
  first:
    size: &size 3
  count: *size
