# docs/deployment.md says how to use this.
name: mansard

services:
  mansard:
    build: .
    init: true
    restart: unless-stopped
    # Longer than MANSARD_SHUTDOWN_GRACE, so that running turns end or are checkpointed.
    stop_grace_period: 45s
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      MANSARD_HOME: /data
      MANSARD_CACHE: /cache
      MANSARD_DATABASE_URL: postgresql://mansard@database/mansard
      # Apart from the address, a password needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password of your own in .env}
      # A proxy on the host connects from this network's gateway.
      MANSARD_TRUSTED_PROXIES: ${MANSARD_TRUSTED_PROXIES:-172.30.30.0/24}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
      - models:/cache
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256mb
    environment:
      POSTGRES_USER: mansard
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, on which the server does not listen while it first sets itself up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mansard]
      interval: 5s
      retries: 20

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.30.0/24

volumes:
  data:
  database:
  models:
