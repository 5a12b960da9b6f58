import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Scanner;
import java.util.StringJoiner;

/** A solution to rooms. With an argument, it wrongly ignores walls under 1e-9 of room 1's side. */
public class Rooms {
    record Rect(BigInteger west, BigInteger north, BigInteger east, BigInteger south) {}

    static String solve(String line, boolean isTolerant) {
        int slash = line.indexOf('/');
        var unit = BigInteger.ONE;
        for (int i = 1; i < slash; i += 2) unit = unit.multiply(BigInteger.valueOf(line.charAt(i) - '0'));
        var all = new Rect(BigInteger.ZERO, BigInteger.ZERO, unit, unit);
        var rooms = new ArrayList<Rect>();
        rooms.add(all);
        for (int i = 0; i < slash; i += 2) {
            char side = line.charAt(i);
            int count = line.charAt(i + 1) - '0';
            boolean isRow = side == 'N' || side == 'S';
            var length = isRow ? all.east.subtract(all.west) : all.south.subtract(all.north);
            var size = length.divide(BigInteger.valueOf(count));
            var x = side == 'W' ? all.west.subtract(size) : side == 'E' ? all.east : all.west;
            var y = side == 'N' ? all.north.subtract(size) : side == 'S' ? all.south : all.north;
            all = new Rect(all.west.min(x), all.north.min(y), all.east.max(x.add(size)), all.south.max(y.add(size)));
            for (int place = 0; place < count; place++) {
                rooms.add(new Rect(x, y, x.add(size), y.add(size)));
                if (isRow) x = x.add(size); else y = y.add(size);
            }
        }
        var least = isTolerant ? unit.divide(BigInteger.TEN.pow(9)) : BigInteger.ZERO;
        var own = rooms.get(Integer.parseInt(line.substring(slash + 1)) - 1);
        var answer = new StringJoiner(",");
        for (int i = 0; i < rooms.size(); i++) {
            var other = rooms.get(i);
            var wide = own.east.min(other.east).subtract(own.west.max(other.west));
            var high = own.south.min(other.south).subtract(own.north.max(other.north));
            if (wide.min(high).signum() == 0 && wide.max(high).compareTo(least) > 0) answer.add("" + (i + 1));
        }
        return answer.toString();
    }

    public static void main(String[] args) {
        for (var in = new Scanner(System.in); in.hasNextLine();) {
            System.out.println(solve(in.nextLine(), args.length > 0));
        }
    }
}
