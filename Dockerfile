# The web app's bundle is in the package, so no stage needs Node.
FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /source
COPY . .
# As constraints, the lock pins every version and leaves the development tools out.
RUN pip install --constraint requirements.lock hatchling \
    && pip wheel --no-deps --no-build-isolation --wheel-dir dist . \
    && python -m venv /opt/mansard \
    && /opt/mansard/bin/pip install --constraint requirements.lock "$(ls dist/*.whl)[all]"

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --create-home mansard \
    && install --directory --owner mansard --group mansard --mode 700 /data /cache
COPY --from=build /opt/mansard /opt/mansard
ENV PATH=/opt/mansard/bin:$PATH MANSARD_HOME=/data MANSARD_CACHE=/cache HF_HOME=/cache/huggingface
USER 10001:10001
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:3000/healthz')"]
CMD ["mansard", "serve", "--host", "0.0.0.0"]
