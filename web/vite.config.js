import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../src/mansard/api/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "libraries", test: /node_modules/ }] } },
    },
  },
  // In development, all that is not the app itself goes to a running `mansard serve`.
  server: {
    proxy: { "^/(?!$|\\?|@|src/|node_modules/|favicon)": { target: "http://127.0.0.1:3000", changeOrigin: false } },
  },
});
