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
    newTag: 1.0.0

# A change here rolls the pods.
configMapGenerator:
  - name: umpire
    literals:
      - REDIS_URL=redis://redis:6379
      - METRICS_PORT=9090
      - RATE_LIMIT=6000
      # The network policy lets only the ingress controller in. Narrow this to its pods' range if callers have private
      # addresses too.
      - TRUST_PROXY=uniquelocal
      # Long enough for the ingress controller to hear that a pod is leaving.
      - DRAIN_SECONDS=10
