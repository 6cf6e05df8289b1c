/** Turns any picture that the browser can show into a PNG that the server takes. */
import { Refused } from "../../net/requests";

export const MOST_MEGABYTES = 30;
const MOST_PNG_BYTES = 300 * 1024;
/** Over 300 dots an inch at the size of a diploma's logo. */
const LONGEST_SIDE = 900;
const SHRINK = 0.8;

/** In an image element an SVG runs no script, and a photo is turned the right way up. */
async function decoded(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  // The page's security policy allows `data:` images, and no `blob:` ones.
  image.src = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
  await image.decode();
  return image;
}

function drawn(image: HTMLImageElement, scale: number): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

async function shrunk(file: File): Promise<Blob | null> {
  const image = await decoded(file);
  const fitting = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  if (!Number.isFinite(fitting)) return null;
  for (
    let scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
    ;
    scale *= SHRINK
  ) {
    const png = await drawn(image, scale);
    if (!png || png.size <= MOST_PNG_BYTES) return png;
  }
}

export async function smallPng(file: File): Promise<Blob> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refused("too_large");
  const png = await shrunk(file).catch(() => null);
  if (!png) throw new Refused("bad_file");
  return png;
}
