name: whenabouts

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env, as docs/hosting.md describes}
      REDIS_URL: redis://redis:6379
      # A folder that .env names is not in the container.
      BACKUP_DIR: ${BACKUP_DIR:+/data/backups}
      PORT: "8080"
      HEALTH_HOST: 0.0.0.0
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      # Redis holds the games. This is a place for backups.
      - bot:/data
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      # While it loads its data, Redis answers with an error.
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 60s

volumes:
  bot:
  redis:
