services:
  warpdealer:
    build: .
    restart: unless-stopped
    stop_grace_period: 10s
    # DISCORD_TOKEN, and any other setting.
    env_file: .env
    # These win over .env, whose path and address are the host's.
    environment:
      WARPDEALER_DB: /data/warpdealer.db
      WARPDEALER_LISTEN: 127.0.0.1:8080
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp:mode=1777
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
