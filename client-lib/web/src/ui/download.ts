export function downloadYaml(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.yaml` }).click();
  URL.revokeObjectURL(href);
}
