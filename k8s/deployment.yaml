apiVersion: apps/v1
kind: Deployment
metadata:
  name: umpire
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: umpire
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: umpire
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9090'
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # DRAIN_SECONDS, then up to 15 seconds for requests in flight.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: umpire
      containers:
        - name: umpire
          image: wargame-umpire
          envFrom:
            - configMapRef:
                name: umpire
          ports:
            - name: http
              containerPort: 4000
            - name: metrics
              containerPort: 9090
          # docs/running.md gives the measurements behind these. The event loop and one worker can use little more
          # than two cores, so there is no CPU limit to throttle them.
          resources:
            requests:
              cpu: 500m
              memory: 320Mi
            limits:
              memory: 768Mi
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
