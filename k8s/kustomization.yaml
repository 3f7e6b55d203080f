apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: umpire

resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
  - redis.yaml

# Set newName to where you pushed the image.
images:
  - name: wargame-umpire
    newTag: 1.1.0

# A change here rolls the pods.
configMapGenerator:
  - name: umpire
    literals:
      - REDIS_URL=redis://redis:6379
      - METRICS_PORT=9090
      - RATE_LIMIT=6000
      # Each worker needs up to 256 MB of the pod's memory limit.
      - WORKERS=1
      # The ranges that pods are commonly given. The network policy lets only the ingress controller in. Narrow this to
      # its pods' range if callers have such addresses too, and add the ranges of a load balancer in front of it.
      - TRUST_PROXY=uniquelocal,100.64.0.0/10,198.18.0.0/15,240.0.0.0/4
      # Long enough for the ingress controller to hear that a pod is leaving.
      - DRAIN_SECONDS=10
