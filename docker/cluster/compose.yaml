# Three nodes behind Caddy, with PostgreSQL and NATS. It needs a file named .env beside it, with
# DOMAIN, DATABASE_PASSWORD, NATS_PASSWORD and any HEXFLEET_* settings. See docs/hosting.md.
x-logging: &logging
  driver: local

x-node: &node
  build:
    context: ../..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_started}
  env_file: .env
  environment:
    HEXFLEET_PORT: "8080"
    HEXFLEET_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in .env}/
    HEXFLEET_DATABASE: postgres://hexfleet:${DATABASE_PASSWORD:?put it in .env}@postgres/hexfleet
    HEXFLEET_NATS: nats://hexfleet:${NATS_PASSWORD:?put it in .env}@nats:4222
    # Caddy alone, and not the subnet, whose gateway speaks for anything on the host.
    HEXFLEET_TRUSTED_PROXY: &caddy 172.30.87.254
  # Only ships/ and scenarios/ are in it, and every node must have the same.
  volumes:
    - hexfleet-files:/data
  networks: [front, back]
  read_only: true
  # Netty unpacks its native library here, and Docker's default is noexec.
  tmpfs:
    - /tmp:exec,mode=1777
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging

services:
  node1: *node
  node2: *node
  node3: *node

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: hexfleet
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    # Over TCP, which it does not listen on while it first sets itself up.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hexfleet]
      interval: 2s
      retries: 30
    networks: [back]
    logging: *logging

  nats:
    image: nats:2
    restart: unless-stopped
    command: [--config, /etc/nats.conf]
    environment:
      # NATS parses the value, so one that begins with a digit needs the quotes.
      NATS_PASSWORD: '"${NATS_PASSWORD}"'
    volumes:
      - ./nats.conf:/etc/nats.conf:ro
    networks: [back]
    logging: *logging

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    # IPv4 only: Docker would relay IPv6 into this network from one address, shared by all.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
    networks:
      front:
        ipv4_address: *caddy
    logging: *logging

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.87.0/24
  back:
    internal: true

volumes:
  hexfleet-files:
  postgres-data:
  caddy-data:
