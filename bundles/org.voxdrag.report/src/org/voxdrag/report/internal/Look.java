package org.voxdrag.report.internal;

import org.apache.poi.ss.usermodel.HorizontalAlignment;

/**
 * How a cell looks. Colours are 0xRRGGBB.
 *
 * @param format Excel's number format
 * @param ruled whether a thin line runs above it
 */
record Look(int size, boolean bold, int colour, int fill, HorizontalAlignment alignment, String format, boolean ruled) {
    static final int WHITE = 0xFFFFFF;
    static final Look TEXT = new Look(10, false, 0x1F2933, WHITE, HorizontalAlignment.LEFT, "General", false);
    static final Look NUMBER = TEXT.aligned(HorizontalAlignment.RIGHT);
    static final Look QUIET = TEXT.coloured(0x667380);
    static final Look STRONG = new Look(10, true, 0x1F2933, WHITE, HorizontalAlignment.LEFT, "General", false);
    static final Look HEADER = STRONG.coloured(WHITE).filled(0x33475B);
    static final Look TITLE = new Look(16, true, 0x1F2933, WHITE, HorizontalAlignment.LEFT, "General", false);

    Look coloured(int with) {
        return new Look(size, bold, with, fill, alignment, format, ruled);
    }

    Look filled(int with) {
        return new Look(size, bold, colour, with, alignment, format, ruled);
    }

    Look aligned(HorizontalAlignment to) {
        return new Look(size, bold, colour, fill, to, format, ruled);
    }

    Look formatted(String as) {
        return new Look(size, bold, colour, fill, alignment, as, ruled);
    }

    Look withDecimals(int decimals) {
        return formatted(decimals == 0 ? "0" : "0." + "0".repeat(Math.min(decimals, 6)));
    }

    Look withRule(boolean line) {
        return new Look(size, bold, colour, fill, alignment, format, line);
    }
}
