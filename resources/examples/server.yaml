# For sluice-cli serve or watch, with --config. Every key may be left out. Paths are relative to this file.
database: sluice.sqlite
staged: false
http:
  address: 127.0.0.1
  port: 8081
  # token: ${SLUICE_TOKEN}
  # hosts: [loader.example.org]
  # tls: {certificate: cert.pem, key: key.pem}
  timeout-seconds: 30
limits:
  max-upload-size: 10GB
  max-queue: 64
  max-record-size: 256MB
folders:
  compressed: sluice-work/compressed
  uncompressed: sluice-work/uncompressed
  chunks: sluice-work/chunks
  processed: sluice-work/processed
  failed: sluice-work/failed
  # watched: inbox
  settle-seconds: 5
