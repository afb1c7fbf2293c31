FROM node:24-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Every native part comes prebuilt, for amd64 and arm64 alike, so no install script has to run.
RUN npm ci --omit=dev --ignore-scripts

FROM node:24-slim
# Without MALLOC_ARENA_MAX, glibc keeps a heap for each thread that draws or encodes a picture.
ENV NODE_ENV=production DATA_DIR=/data PORT=8080 MALLOC_ARENA_MAX=2
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY package.json tsconfig.json LICENSE ./
COPY bin bin
COPY commands commands
COPY decks decks
COPY src src
# The user `node` cannot write here, so the source and the cards are compiled now, as any first start does.
RUN node bin/whenabouts.js deck list
RUN install -d -o node -g node -m 700 /data && ln -s /app/bin/whenabouts.js /usr/local/bin/whenabouts
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "bin/healthcheck.js"]
CMD ["whenabouts"]
