# docker compose -f docker/compose.yaml up --build
name: umpire

services:
  umpire:
    image: wargame-umpire
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      REDIS_URL: redis://redis:6379
      WORKERS: 1
    ports:
      - 127.0.0.1:4000:4000
    # Umpire starts without Redis, and uses it once it answers.
    depends_on: [redis]
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    mem_limit: 768m
    stop_grace_period: 20s
    restart: unless-stopped

  redis:
    image: redis:7.2-alpine
    command: [redis-server, --save, '', --maxmemory, 64mb, --maxmemory-policy, allkeys-lru]
    user: redis
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    mem_limit: 128m
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 15s
    restart: unless-stopped
