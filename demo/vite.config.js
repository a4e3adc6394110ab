import { defineConfig } from 'vite';

export default defineConfig({
  base: './', // so that the site works in any folder of any host
  worker: { format: 'es' },
});
