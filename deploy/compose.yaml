# From the top of the repository, with your settings in .env:
#   docker compose -f deploy/compose.yaml up -d --build
name: werera

services:
  werera:
    build: ..
    image: werera
    env_file: ../.env
    volumes:
      - data:/data
    restart: unless-stopped
    # It finishes the answers in hand, and sends their cards, before it exits.
    stop_grace_period: 20s
    read_only: true
    # SQLite sorts large results here.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
    # With HEALTH_ADDRESS=0.0.0.0:9464 in .env, this shows /health and /metrics to this machine alone.
    # ports: ["127.0.0.1:9464:9464"]

volumes:
  data:
