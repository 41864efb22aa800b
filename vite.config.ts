import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

// A newer worker waits until every tab is closed, so an update never pulls files from under a page.
const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Cantonment',
    short_name: 'Cantonment',
    description: 'A hex-map campaign tracker for game masters.',
    theme_color: '#2d3027',
    background_color: '#cfc6ad',
    icons: [192, 512].map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
    })),
  },
  workbox: {
    globPatterns: ['**/*'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// Tests of code that keeps no state share a worker's modules, instead of each loading them again.
const STATELESS = ['atlas', 'files', 'hex', 'reports', 'rules', 'symbols', 'text', 'util'].map(
  (folder) => `test/${folder}/**/*.test.ts`,
);

// One config for the app and, with `ssr`, for all that runs in Node: the command line and the rules.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react(), !isSsrBuild && offline],
  worker: { format: 'es' },
  build: isSsrBuild
    ? {
        outDir: 'dist/cli',
        copyPublicDir: false,
        reportCompressedSize: false,
        rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
      }
    : {
        outDir: 'dist/app',
        chunkSizeWarningLimit: 1200,
        // All that the first screen needs goes in one file, which compresses better than many.
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
        },
      },
  ssr: isSsrBuild ? { noExternal: true, resolve: { mainFields: ['module', 'main'] } } : {},
  test: {
    testTimeout: 60_000,
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'shared', include: STATELESS, isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['test/**/*.test.{ts,tsx}'], exclude: STATELESS },
      },
    ],
  },
}));
