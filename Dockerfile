FROM node:22-slim AS build
WORKDIR /build
COPY . .
RUN npm pack

FROM node:22-slim
COPY --from=build /build/spellwright-*.tgz /tmp/
RUN npm install --global /tmp/spellwright-*.tgz && npm cache clean --force && install -d -o node -m 700 /data/spellwright
# The usual folder is then /data/spellwright, for the owner's tools too.
ENV XDG_DATA_HOME=/data
USER node
VOLUME /data
EXPOSE 7321
ENTRYPOINT ["spellwright", "serve", "--host", "0.0.0.0"]
