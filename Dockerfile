FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/boxcars uv sync --frozen --no-dev --no-editable --compile-bytecode --no-cache

FROM python:3.13-slim
RUN useradd --system --uid 10001 boxcars && install -d -o boxcars -m 700 /data
COPY --from=build /opt/boxcars /opt/boxcars
ENV PATH=/opt/boxcars/bin:$PATH BOXCARS_DATA_DIR=/data BOXCARS_HOST=0.0.0.0 PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["boxcars", "serve"]
