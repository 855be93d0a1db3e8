# Two nodes behind a proxy, on Postgres and NATS. Put POSTGRES_PASSWORD in a file
# named .env, with any NURIKABE_ settings. docs/operations.md has the steps.
name: nurikabe

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  stop_grace_period: 20s
  env_file: .env
  environment:
    NURIKABE_DATABASE: postgres://nurikabe:${POSTGRES_PASSWORD:?set it in .env}@postgres/nurikabe?sslmode=disable
    NURIKABE_NATS: nats://nats:4222
    NURIKABE_BASE_URL: ${NURIKABE_BASE_URL:-http://localhost}
    NURIKABE_METRICS_ADDR: :9090
    NURIKABE_TRUSTED_PROXIES: 172.30.57.2/32,fd6e:7572:696b::2/128
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }

services:
  node1: *node
  node2: *node

  proxy:
    image: caddy:2
    restart: unless-stopped
    # To Caddy a trailing slash is a path, and it would serve only that one.
    command: [sh, -c, 'SITE=$${SITE%/} exec caddy run --config /etc/caddy/Caddyfile']
    ports: ["80:80", "443:443"]
    environment:
      SITE: ${NURIKABE_BASE_URL:-http://localhost}
      NODES: node1:8080 node2:8080
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 172.30.57.2, ipv6_address: "fd6e:7572:696b::2" }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: nurikabe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets up the database has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=nurikabe]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped

networks:
  default:
    enable_ipv6: true # or all visitors over IPv6 would come from the gateway's address
    ipam:
      # The proxy's address is outside the range handed out, so that the nodes can trust it alone.
      config:
        - { subnet: 172.30.57.0/24, ip_range: 172.30.57.128/25, gateway: 172.30.57.1 }
        - { subnet: "fd6e:7572:696b::/64", ip_range: "fd6e:7572:696b:0:1::/80" }

volumes:
  postgres:
  certificates:
