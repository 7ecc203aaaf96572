from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from plumbing.refusals import Refusal


class Pages(PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 200

    def get_page_size(self, request: Request) -> int:
        size = serializers.IntegerField(min_value=1, max_value=self.max_page_size)
        try:
            return int(size.run_validation(request.query_params.get("page_size", self.page_size)))
        except serializers.ValidationError:
            raise Refusal.invalid(
                {"page_size": [f"A page holds 1 to {self.max_page_size} results."]}
            ) from None
