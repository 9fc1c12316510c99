package grundy.internal.language;

import java.util.List;

/** One step in running through the bindings of a move or an aggregate. */
public sealed interface Clause {
    List<Expr> expressions();

    sealed interface Binder extends Clause {
        int slot();

        /** The user's name for the slot; empty where it has none. */
        String name();
    }

    record Range(int slot, String name, Expr first, Expr last) implements Binder {
        @Override
        public List<Expr> expressions() {
            return List.of(first, last);
        }
    }

    record Each(int slot, String name, Expr list) implements Binder {
        @Override
        public List<Expr> expressions() {
            return List.of(list);
        }
    }

    record Bind(int slot, String name, Expr value) implements Binder {
        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }
    }

    record Filter(Expr condition) implements Clause {
        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }
    }
}
