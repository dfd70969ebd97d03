// A file of the user's, in the form in which it is sent to the server.

/** @typedef {{name: string, data: string}} Upload A file's name, and its content in base 64. */

const BYTES_PER_MB = 1e6;

/**
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<Upload>}
 */
export async function readUpload(file, maxBytes) {
  if (file.size > maxBytes) {
    throw new Error(`“${file.name}” is past the limit of ${maxBytes / BYTES_PER_MB} MB`);
  }
  return { name: file.name, data: await readAsBase64(file) };
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const [, data = ""] = String(reader.result).split(","); // data:image/png;base64,iVBOR...
      resolve(data);
    };
    reader.onerror = () => reject(new Error(`cannot read ${file.name}`));
    reader.readAsDataURL(file);
  });
}
