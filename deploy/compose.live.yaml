# Adds the live board, behind Caddy. Point a name at this machine, open ports 80 and 443, and run:
#   WEB_HOST=games.example.org docker compose -f deploy/compose.yaml -f deploy/compose.live.yaml up -d --build
services:
  werera:
    environment:
      WEB_ADDRESS: 0.0.0.0:8642
      WEB_URL: https://${WEB_HOST:?the name that points at this machine}
    # Each open page is a socket.
    ulimits:
      nofile: 65536

  caddy:
    image: docker.io/library/caddy:2
    environment:
      WEB_HOST: ${WEB_HOST}
      WEB_UPSTREAM: werera:8642
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
