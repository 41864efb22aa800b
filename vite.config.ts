import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

// One config, two builds: the app, and (with --ssr) the command line that serves it.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: isSsrBuild
    ? {
        outDir: 'dist/cli',
        copyPublicDir: false,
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
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
}));
