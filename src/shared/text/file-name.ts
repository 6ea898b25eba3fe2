export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.\w+$/, '')
}
