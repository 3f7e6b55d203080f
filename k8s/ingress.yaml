# Set the host and the certificate's secret. It suits any controller: the cluster's default class serves it, and must let
# in bodies of 8 MiB. With the Gateway API, put an HTTPRoute to the same Service in its place.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: umpire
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
