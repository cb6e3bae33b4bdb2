apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: shop
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          # The storefront.
          - path: /
            backend:
              serviceName: shop
              servicePort: 80
