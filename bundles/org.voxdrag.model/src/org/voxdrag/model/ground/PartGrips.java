package org.voxdrag.model.ground;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.Terrain;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.rules.Parameter;

/** The grips that a user gives to parts by their names, as in {@code Grass=0.4; Kerb*=0.8}. Of two that fit a part, the later counts. */
public record PartGrips(List<PartGrips.Entry> entries) {
    /** @param name in any letter case, in which * stands for any text */
    public record Entry(String name, double grip) {
        boolean fits(String part) {
            String[] pieces = name.toLowerCase(Locale.ROOT).split("\\*", -1);
            String own = writable(part).toLowerCase(Locale.ROOT);
            if (pieces.length == 1 || !own.startsWith(pieces[0])) {
                return own.equals(pieces[0]);
            }
            int at = pieces[0].length();
            for (int i = 1; i < pieces.length - 1 && at >= 0; i++) {
                int found = own.indexOf(pieces[i], at);
                at = found < 0 ? -1 : found + pieces[i].length();
            }
            return at >= 0 && own.substring(at).endsWith(pieces[pieces.length - 1]);
        }
    }

    public static PartGrips parse(String text) {
        return new PartGrips(Arrays.stream(text.split(";"))
                .filter(each -> !each.isBlank())
                .map(PartGrips::entry)
                .toList());
    }

    private static Entry entry(String text) {
        int sign = text.lastIndexOf('=');
        try {
            if (sign < 0) {
                throw new InputException("write it as PART=GRIP, with semicolons between parts");
            }
            return new Entry(text.substring(0, sign).strip(), grip(text.substring(sign + 1)));
        } catch (InputException e) {
            throw e.in(InputException.quote(text.strip()));
        }
    }

    /** Reads one grip, which has the range of the road's. */
    public static double grip(String text) {
        return (Double) new Parameter(VoxdragPackage.Literals.SCENARIO__GRIP).parse(text, "");
    }

    /** A part's name as the text can hold it. */
    private static String writable(String part) {
        return part.replace(';', ' ').strip();
    }

    public String text() {
        return entries.stream()
                .map(entry -> writable(entry.name()) + "=" + Numbers.plain(entry.grip()))
                .collect(Collectors.joining("; "));
    }

    /** The grip of a part, which is its own where no entry fits. */
    public double of(Terrain.Part part) {
        return entries.stream()
                .filter(entry -> entry.fits(part.name()))
                .mapToDouble(Entry::grip)
                .reduce(part.grip(), (earlier, later) -> later);
    }

    /** The names that fit none of the parts. */
    List<String> strangers(List<Terrain.Part> parts) {
        return entries.stream()
                .filter(entry -> parts.stream().noneMatch(part -> entry.fits(part.name())))
                .map(Entry::name)
                .toList();
    }
}
