# Label the namespace of your ingress controller or gateway: kubectl label namespace NAME umpire/ingress=true
# For a cloud load balancer that reaches pods directly, add its ranges as an ipBlock. Prometheus's namespace is named below.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: umpire
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: umpire
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              umpire/ingress: 'true'
      ports:
        - port: http
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - port: metrics
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: redis
      ports:
        - port: 6379
    - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: kube-system
      ports:
        - port: 53
          protocol: UDP
        - port: 53
          protocol: TCP
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: redis
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: umpire
      ports:
        - port: 6379
