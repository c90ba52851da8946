# Hexfleet behind Caddy, which gets and renews the certificate. It needs a file named .env beside
# it, with DOMAIN=your.domain and any HEXFLEET_* settings. See docs/hosting.md.
services:
  hexfleet:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    env_file: .env
    environment:
      HEXFLEET_PORT: "8080"
      HEXFLEET_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in .env}/
      # Caddy alone, and not the subnet, whose gateway speaks for anything on the host.
      HEXFLEET_TRUSTED_PROXY: &caddy 172.30.86.254
    volumes:
      - hexfleet-data:/data
      - hexfleet-backups:/backups
    read_only: true
    # SQLite and Netty unpack their native libraries here, and Docker's default is noexec.
    tmpfs:
      - /tmp:exec,mode=1777
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [hexfleet]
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
      default:
        ipv4_address: *caddy
    logging: *logging

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.86.0/24

volumes:
  hexfleet-data:
  hexfleet-backups:
  caddy-data:
