version: v2
clean: true
inputs:
  - directory: ../../protocol/src/main/protobuf
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: target=ts
