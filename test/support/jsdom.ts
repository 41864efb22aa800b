import { vi } from 'vitest';

// What the app needs of a browser that jsdom lacks.

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
);

// This worker never answers, so no forecast comes.
vi.stubGlobal(
  'Worker',
  class extends EventTarget {
    postMessage() {}
  },
);

Element.prototype.scrollIntoView = () => {};
