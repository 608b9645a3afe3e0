web: node dist/server/main.js
