// Talks to the server's JSON routes.

/** Returns the reply, which has `error` if there is no answer. Aborting the signal stops the work on the server. */
export async function post(route, request, signal, onProgress = () => {}) {
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: "application/x-ndjson" },
      body: JSON.stringify(request),
      signal,
    });
    for await (const line of lines(response.body)) {
      const reply = JSON.parse(line);
      if (!("progress" in reply)) return reply;
      onProgress(reply.progress);
    }
  } catch {
    if (signal?.aborted) return { cancelled: true };
  }
  return { error: "the server cannot be reached\nIs 'grundy serve' still running?" };
}

export async function catalogue() {
  const response = await fetch("api/games");
  return (await response.json()).games;
}

async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = chunk.value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop();
    yield* parts;
  }
  if (rest) yield rest;
}
