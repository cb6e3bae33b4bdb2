apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      initContainers:
        - name: log-shipper
          image: example.com/log-shipper:1.4
          restartPolicy: Always
      containers:
        - name: shop
          image: example.com/shop:3.2
      nodeSelector:
        beta.kubernetes.io/arch: amd64
