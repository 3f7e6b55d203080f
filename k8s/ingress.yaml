# Set the host and the certificate's secret. The cluster's default ingress class serves it, and must let in bodies of 8 MiB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: umpire
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 9m
spec:
  tls:
    - hosts: [umpire.example.com]
      secretName: umpire-tls
  rules:
    - host: umpire.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: umpire
                port:
                  name: http
