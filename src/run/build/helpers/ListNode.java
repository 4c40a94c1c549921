/** A node of a linked list, with the members that solutions on LeetCode count on. */
class ListNode {
    int val;
    ListNode next;

    ListNode() {}

    ListNode(int value) {
        this(value, null);
    }

    ListNode(int value, ListNode rest) {
        val = value;
        next = rest;
    }
}
