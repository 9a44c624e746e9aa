/** Tells a picture by its first bytes. Only types that can hold no script are known, so these are safe to show. */
export function pictureType(bytes: Uint8Array): "image/png" | "image/jpeg" | "image/gif" | "image/bmp" | undefined {
  const opens = (...signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (opens(0x89, 0x50, 0x4e, 0x47)) return "image/png";
  if (opens(0xff, 0xd8, 0xff)) return "image/jpeg";
  if (opens(0x47, 0x49, 0x46, 0x38)) return "image/gif";
  return opens(0x42, 0x4d) ? "image/bmp" : undefined;
}

export const MAX_SCREENSHOT_MEGABYTES = 10;
/** A contact's QR code is sent inside its page, so it must be small. */
export const MAX_CONTACT_PICTURE_KILOBYTES = 100;
