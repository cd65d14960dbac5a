# Two collaboration servers over one PostgreSQL; see docs/reference/server.md.
# UNTESTED: no Docker engine has run this.
#
#   POSTGRES_PASSWORD=letters-and-digits docker compose up --build

x-server: &server
  build: .
  environment:
    Z3ED_DB: jdbc:postgresql://db/z3ed?user=z3ed&password=${POSTGRES_PASSWORD:?choose a password for the database}
    ADMIN_API_KEY: ${ADMIN_API_KEY:-}
  depends_on:
    db:
      condition: service_healthy
  restart: unless-stopped

services:
  # Only this machine reaches them until PUBLISH names another address.
  one:
    <<: *server
    ports: ["${PUBLISH:-127.0.0.1}:8765:8765"]
  two:
    <<: *server
    ports: ["${PUBLISH:-127.0.0.1}:8766:8765"]
  db:
    image: postgres:17
    environment:
      POSTGRES_USER: z3ed
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, z3ed]
      interval: 2s
      retries: 30
    volumes: ["sessions:/var/lib/postgresql/data"]
    restart: unless-stopped

volumes:
  sessions:
