package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.structure.Scalars;

/** The {@link Cells} of an innermost array, for each type of cell. The classes are final so that calls are inlined. */
public final class Rows {
    private Rows() {}

    static Cells of(Object array) {
        if (array instanceof boolean[] cells) {
            return new OfBoolean(cells);
        } else if (array instanceof byte[] cells) {
            return new OfByte(cells);
        } else if (array instanceof short[] cells) {
            return new OfShort(cells);
        } else if (array instanceof char[] cells) {
            return new OfChar(cells);
        } else if (array instanceof int[] cells) {
            return new OfInt(cells);
        } else if (array instanceof long[] cells) {
            return new OfLong(cells);
        } else if (array instanceof float[] cells) {
            return new OfFloat(cells);
        } else if (array instanceof double[] cells) {
            return new OfDouble(cells);
        }
        return new OfEnum((Enum<?>[]) array);
    }

    /** An array of {@code boolean}. */
    public static final class OfBoolean extends Cells {
        private final boolean[] cells;

        OfBoolean(boolean[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return cells[index] ? 1 : 0;
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = number != 0;
        }
    }

    /** An array of {@code byte}. */
    public static final class OfByte extends Cells {
        private final byte[] cells;

        OfByte(byte[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return cells[index];
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = (byte) number;
        }
    }

    /** An array of {@code short}. */
    public static final class OfShort extends Cells {
        private final short[] cells;

        OfShort(short[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return cells[index];
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = (short) number;
        }
    }

    /** An array of {@code char}. */
    public static final class OfChar extends Cells {
        private final char[] cells;

        OfChar(char[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return cells[index];
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = (char) number;
        }
    }

    /** An array of {@code int}. */
    public static final class OfInt extends Cells {
        private final int[] cells;

        OfInt(int[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return cells[index];
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = (int) number;
        }
    }

    /** An array of {@code long}. */
    public static final class OfLong extends Cells {
        private final long[] cells;

        OfLong(long[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return cells[index];
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = number;
        }
    }

    /** An array of {@code float}. */
    public static final class OfFloat extends Cells {
        private final float[] cells;

        OfFloat(float[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return Float.floatToIntBits(cells[index]);
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = Float.intBitsToFloat((int) number);
        }
    }

    /** An array of {@code double}. */
    public static final class OfDouble extends Cells {
        private final double[] cells;

        OfDouble(double[] cells) {
            this.cells = cells;
        }

        @Override
        protected long read(int index) {
            return Double.doubleToLongBits(cells[index]);
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = Double.longBitsToDouble(number);
        }
    }

    /** An array of enum constants. */
    public static final class OfEnum extends Cells {
        private final Enum<?>[] cells;
        private final Enum<?>[] values;

        OfEnum(Enum<?>[] cells) {
            this.cells = cells;
            this.values = Scalars.byNumber(
                    (Enum<?>[]) cells.getClass().getComponentType().getEnumConstants());
        }

        @Override
        protected long read(int index) {
            return Scalars.number(cells[index]);
        }

        @Override
        protected void write(int index, long number) {
            cells[index] = values[(int) number];
        }
    }
}
