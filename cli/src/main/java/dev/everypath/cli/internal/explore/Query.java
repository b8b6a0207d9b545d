package dev.everypath.cli.internal.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The parameters of a request, all of which are whole numbers. */
record Query(String text) {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

    int number(String name) {
        List<Integer> numbers = numbers(name);
        if (numbers.size() != 1) {
            throw new Refusal(400, "The request needs one '" + name + "'.");
        }
        return numbers.get(0);
    }

    /** The values of a parameter that can be repeated. */
    List<Integer> numbers(String name) {
        List<Integer> numbers = new ArrayList<>();
        for (String parameter : text.split("&", -1)) {
            if (parameter.startsWith(name + "=")) {
                String value = parameter.substring(name.length() + 1);
                if (!NUMBER.matcher(value).matches()) {
                    throw new Refusal(400, "'" + name + "' must be a whole number from 0 up.");
                }
                numbers.add(Integer.parseInt(value));
            }
        }
        return numbers;
    }
}
