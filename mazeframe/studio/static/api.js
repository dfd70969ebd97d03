// Calls to the server. Whatever goes wrong is thrown as an Error in words.

async function call(name, settings) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(settings) };
  const response = await fetch(`api/${name}`, settings && post).catch(() => {
    throw new Error("the studio's server does not answer; run mazeframe studio again");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? "the server failed; its terminal says why");
}

export async function ask(name, settings) {
  return (await call(name, settings)).json();
}

export async function download(name, settings) {
  const response = await call(name, settings);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split('"')[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
