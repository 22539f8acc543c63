import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// Three builds into one folder, so that a visitor of the agency's site downloads none of the staff's app.
const BUILDS = {
  app: {
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "libraries", test: /node_modules/ }] } },
    },
  },
  frame: { emptyOutDir: false, rolldownOptions: { input: "embed.html" } },
  loader: {
    emptyOutDir: false,
    lib: { entry: "src/embed/loader.ts", name: "mansard", formats: ["iife"], fileName: () => "widget.js" },
  },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  build: { outDir: "../src/mansard/api/static", assetsInlineLimit: 0, ...(BUILDS[mode] ?? BUILDS.app) },
  // In development, all that is not the app itself goes to a running `mansard serve`.
  server: {
    proxy: { "^/(?!$|\\?|@|src/|node_modules/|favicon)": { target: "http://127.0.0.1:3000", changeOrigin: false } },
  },
}));
