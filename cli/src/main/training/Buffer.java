import dev.everypath.dsl.*;

@Model
public class Buffer {
    enum Slot { FREE, FULL }

    final Slot[] slots;

    @Range(max = 9)
    int used;

    public Buffer(int size) {
        slots = new Slot[size];
        java.util.Arrays.fill(slots, Slot.FREE);
    }

    @Action
    boolean put(@IndexOf("slots") int i) {
        if (slots[i] == Slot.FULL) return false;
        slots[i] = Slot.FULL;
        used++;
        return true;
    }

    @Invariant
    boolean neverFull() {
        return used < slots.length;
    }
}
