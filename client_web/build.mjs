// Bundles the client into server/web/static. `--watch` rebuilds on save.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { context } from "esbuild";
import subsetFont from "subset-font";

const out = "../server/web/static";
const watching = process.argv.includes("--watch");
const MAIN = "src/main.tsx";
const assets = join(out, "assets");

/** The licence of every package that ended up in the bundle. */
function notices(inputs) {
  const folders = inputs.flatMap(
    (path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace("node_modules/", "")}\n\n${readFileSync(join(folder, licence), "utf8")}`;
  });
  return texts.join(`\n${"-".repeat(72)}\n\n`);
}

/** A font whose address ends in `#cut` keeps only these, which base.css lists as ranges. */
const LETTERS = `${String.fromCharCode(...Array(127).keys())}\u00a0·–’“”„…ĄąĆćĘęŁłŃńÓóŚśŹźŻż`;

async function cutFont({ path, suffix }) {
  if (suffix !== "#cut") return;
  const contents = await subsetFont(readFileSync(path), LETTERS, { targetFormat: "woff2" });
  return { contents, loader: "file" };
}

/**
 * esbuild makes a chunk for each set of entries that share code, which would cut the first screen
 * into dozens of files. If every lazy entry imports the main one, all of it falls into one set.
 */
function keepFirstScreenWhole(build) {
  build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
    kind === "dynamic-import"
      ? { path: relative(".", resolve(resolveDir, path)), namespace: "lazy" }
      : undefined,
  );
  build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
    contents: `import "./${MAIN}"; export * from ${JSON.stringify(`./${path}`)};`,
    resolveDir: resolve("."),
  }));
}

function publish({ outputFiles, metafile }) {
  if (!metafile) return;
  rmSync(out, { recursive: true, force: true });
  mkdirSync(assets, { recursive: true });
  const main = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === MAIN);
  const preloads = main.imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="/assets/${basename(path)}" />`);
  let page = readFileSync("index.html", "utf8").replace("</head>", `${preloads.join("")}</head>`);
  for (const { path, contents } of outputFiles) {
    const name = basename(path);
    if (name.endsWith(".css") && !/^(main|staff|cup|tower|device|replay|check|referee)-/.test(name))
      continue; // main repeats the chunks'
    writeFileSync(path, contents);
    page = page.replace(`{${name.replace(/-\w+\./, ".")}}`, `/assets/${name}`);
    // Compressing takes most of a build's time.
    if (!watching && /\.(js|css|svg)$/.test(name)) {
      writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(contents));
    }
  }
  writeFileSync(join(assets, "third-party-notices.txt"), notices(Object.keys(metafile.inputs)));
  writeFileSync(join(out, "index.html"), page);
}

const builder = await context({
  entryPoints: [
    "src/boot.ts",
    MAIN,
    "src/staff.css",
    "src/device.css",
    "src/replay/replay.css",
    "src/tournament/cup/cup.css",
    "src/games/jenga/board/tower.css",
    "src/check/report/check.css",
    "src/referee/referee.css",
    "src/icon.svg",
  ],
  entryNames: "[name]-[hash]",
  outdir: assets,
  loader: { ".woff2": "file", ".svg": "copy" },
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
  target: ["es2020", "chrome92", "safari15.4", "firefox98"],
  metafile: true,
  write: false,
  logLevel: watching ? "info" : "warning",
  plugins: [
    { name: "fonts", setup: (build) => build.onLoad({ filter: /\.woff2$/ }, cutFont) },
    { name: "first screen", setup: keepFirstScreenWhole },
    { name: "publish", setup: (build) => build.onEnd(publish) },
  ],
});

if (watching) {
  await builder.watch();
} else {
  await builder.rebuild();
  await builder.dispose();
}
