import { afterEach } from 'vitest';
import { tidyUp } from './program.ts';

afterEach(tidyUp);
