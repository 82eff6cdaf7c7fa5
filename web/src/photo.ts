// Makes a picture of a user's file. Drawing it anew turns it upright and leaves its metadata behind.

const LONGEST_SIDE = 1600;

/** Drawings stay sharp as PNG, up to this many bytes. Anything larger is more like a photo. */
const LARGEST_PNG = 1 << 20;

async function decode(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error("it is not a picture that this browser can read. Try a JPEG or a PNG");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("it could not be scaled down"))), type, 0.85);
  });
}

export async function redraw(file: File): Promise<ArrayBuffer> {
  const image = await decode(file);
  const largest = file.type === "image/svg+xml" ? Infinity : 1; // only a vector drawing gains by growing
  const scale = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), largest);
  const [width, height] = [image.width, image.height].map((side) => Math.max(Math.round(side * scale), 1));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white"; // black lines on nothing would vanish in the dark theme
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const png = file.type === "image/jpeg" ? undefined : await encode(canvas, "image/png");
  return (png && png.size <= LARGEST_PNG ? png : await encode(canvas, "image/jpeg")).arrayBuffer();
}
