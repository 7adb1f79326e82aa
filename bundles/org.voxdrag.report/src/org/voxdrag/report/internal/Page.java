package org.voxdrag.report.internal;

import java.util.HashMap;
import java.util.Map;
import org.apache.poi.ss.usermodel.PageMargin;
import org.apache.poi.ss.usermodel.PrintSetup;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.voxdrag.base.Product;

/** One sheet, set to print in landscape and one page wide. Users' text goes in as text and never as a formula. */
public final class Page {
    private static final int LONGEST_TEXT = 32_000;
    private static final int WIDEST = 40;

    final XSSFSheet sheet;

    private final Styles styles;
    private final Map<Integer, Integer> widths = new HashMap<>();

    public Page(XSSFWorkbook workbook, String name, Styles styles) {
        this.styles = styles;
        sheet = workbook.createSheet(name);
        sheet.setDisplayGridlines(false);
        sheet.setFitToPage(true);
        sheet.getPrintSetup().setLandscape(true);
        sheet.getPrintSetup().setPaperSize(PrintSetup.A4_PAPERSIZE);
        sheet.getPrintSetup().setFitHeight((short) 0);
        sheet.setMargin(PageMargin.TOP, 0.5);
        sheet.setMargin(PageMargin.BOTTOM, 0.6);
        sheet.getFooter().setLeft(Product.nameAndVersion());
        sheet.getFooter().setRight("&A, page &P");
    }

    /** Text that may run on over the empty cells to its right. */
    void line(int row, String text, Look look) {
        setText(cell(row, 0, look), text);
        if (look.size() > Look.TEXT.size()) {
            sheet.getRow(row).setHeightInPoints(look.size() * 1.6f);
        }
    }

    /** Text that its column is widened for. */
    void text(int row, int column, String text, Look look) {
        XSSFCell cell = cell(row, column, look);
        if (!text.isEmpty()) {
            setText(cell, text);
        }
        widen(column, text.length());
    }

    private static void setText(XSSFCell cell, String text) {
        // Excel reads _x0041_ as an escape for "A", unless its first underscore is escaped in turn.
        String cut = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        cell.setCellValue(cut.replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_"));
    }

    void number(int row, int column, double value, Look look) {
        cell(row, column, look).setCellValue(value);
    }

    void formula(int row, int column, String formula, Look look) {
        cell(row, column, look).setCellFormula(formula);
    }

    /** Widths come from the length of the text, as measuring it would need fonts. */
    void widen(int column, int characters) {
        int width = Math.min(WIDEST, characters) + 2;
        if (width > widths.getOrDefault(column, 0)) {
            widths.put(column, width);
            sheet.setColumnWidth(column, 256 * width);
        }
    }

    /** Keeps the rows above {@code row} on screen, and repeats the last of them on each printed page. */
    void freeze(int row, int column) {
        sheet.createFreezePane(column, row);
        sheet.setRepeatingRows(new CellRangeAddress(row - 1, row - 1, -1, -1));
    }

    private XSSFCell cell(int row, int column, Look look) {
        XSSFRow cells = sheet.getRow(row) != null ? sheet.getRow(row) : sheet.createRow(row);
        XSSFCell cell = cells.createCell(column);
        cell.setCellStyle(styles.of(look));
        return cell;
    }
}
